/**
 * The first import of the page and of each worker. As it makes a schema, zod tries `new Function` to see whether it may
 * compile it. The content security policy blocks that, and Firefox logs the attempt as an error.
 */
import { z } from 'zod';

z.config({ jitless: true });
