/**
 * All before the units, whose silhouettes need the world's depth. What is solid goes from near to far, so that few pixels
 * are shaded twice, and what is see-through from far to near.
 */
export const DRAW_ORDER = { plateau: -9, land: -8, sky: -7, weather: -5, falls: -4, shadows: -3, glows: -2 };
