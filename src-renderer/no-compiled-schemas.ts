// Imported before any schema is made: zod would otherwise try to compile them, which the content security policy forbids.
import { z } from 'zod';

z.config({ jitless: true });
