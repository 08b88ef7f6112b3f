import type { Refusal } from '@shared/protocol/battle';

export const refused = (code: string, rule: string, message: string): Refusal => ({ code, rule, message });
