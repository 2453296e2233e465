export const MERGE_OPERATIONS = {};
