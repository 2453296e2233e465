import type { Form } from './form.ts';

export const SCULPT_FORMS: readonly Form[] = [];
