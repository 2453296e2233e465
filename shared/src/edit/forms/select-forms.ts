import type { Form } from './form.ts';

export const SELECT_FORMS: readonly Form[] = [];
