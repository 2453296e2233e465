export const SELECT_JOBS = {};
