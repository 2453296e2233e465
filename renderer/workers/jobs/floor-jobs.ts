export const FLOOR_JOBS = {};
