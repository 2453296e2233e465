export { readElevdump as read } from './read.ts';
export { planElevdump as plan } from './plan.ts';
