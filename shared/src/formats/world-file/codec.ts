export { readWorldZip as read } from './read.ts';
export { planWorldZip as plan } from './write.ts';
