export { readServerMap as read } from './read.ts';
export { planServerMap as plan } from './write.ts';
