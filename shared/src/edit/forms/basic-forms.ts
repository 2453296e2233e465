import type { Form } from './form.ts';

export const BASIC_FORMS: readonly Form[] = [];
