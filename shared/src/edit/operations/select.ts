export const SELECT_OPERATIONS = {};
