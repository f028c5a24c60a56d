/** How a player's drawings are stored. */
import { z } from 'zod';
import { drawingSchema } from '../drawing/drawing.ts';
import type { DocumentFormat } from './documents.ts';
import { entryIdSchema } from './library.ts';

const storedDrawingSchema = z.strictObject({ id: entryIdSchema, drawing: drawingSchema });
export type StoredDrawing = z.infer<typeof storedDrawingSchema>;

/** Work in progress is stored too. The player's own pack is made of what is finished. */
export const DRAWINGS: DocumentFormat<StoredDrawing[]> = {
  name: 'drawings',
  schema: z.array(storedDrawingSchema),
  upgrades: [],
};
