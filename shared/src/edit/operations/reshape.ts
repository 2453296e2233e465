export const RESHAPE_OPERATIONS = {};
