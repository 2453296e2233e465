export const FLOOR_OPERATIONS = {};
