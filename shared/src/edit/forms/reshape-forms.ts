import type { Form } from './form.ts';

export const RESHAPE_FORMS: readonly Form[] = [];
