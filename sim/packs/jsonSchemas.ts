/** JSON Schemas of a pack's files, made from the game's own, so that an editor completes and checks them. */
import { z } from 'zod';
import { ENTRY_SCHEMAS, SETTING_FILES } from '../../content/load.ts';
import { iconsSchema, linesSchema } from '../../content/presentation.ts';
import { borrowedSchema, coloursSchema, shapeSchema } from '../../content/schema/shapes.ts';
import { SOUND_FILES } from '../../content/sounds.ts';
import { MANIFEST_FILE } from './layout.ts';
import { packDocumentSchema } from './read.ts';

type Schema = z.core.JSONSchema.JSONSchema;

export interface FileSchema {
  name: string;
  /** Patterns of the pack's files that it describes. */
  files: string[];
  schema: Schema;
}

const REMOVE: Schema = { const: true, description: 'Takes the entry out of play.' };

export function packSchemas(): FileSchema[] {
  const whole = (name: string, file: string, schema: z.ZodType) => ({
    name,
    files: [file],
    schema: withFields(convert(schema), { $schema: { type: 'string' } }),
  });
  const changed = (name: string, file: string, schema: z.ZodType) => {
    const described = whole(name, file, schema);
    return { ...described, schema: partial(described.schema, described.schema) };
  };
  const nameOf = (file: string) => file.replace('/', '-').replace(/\.json$/, '');
  return [
    whole('pack', MANIFEST_FILE, packDocumentSchema),
    ...Object.entries(ENTRY_SCHEMAS).map(([kind, schema]) => ({
      name: kind,
      files: [`data/${kind}.json`, `data/${kind}/**/*.json`],
      schema: listOfChanges(convert(schema)),
    })),
    ...Object.entries(SETTING_FILES).map(([file, schema]) => changed(nameOf(file), `data/${file}`, schema)),
    {
      ...changed('shapes', '', z.record(z.string(), z.union([shapeSchema, borrowedSchema]))),
      files: ['shapes/**/*.json', '!shapes/colours.json'],
    },
    changed('colours', 'shapes/colours.json', coloursSchema),
    changed('icons', 'icons.json', iconsSchema),
    whole('text', 'text/*/*.json', linesSchema),
    ...Object.entries(SOUND_FILES).map(([file, schema]) => whole(nameOf(file), file, schema)),
  ];
}

function convert(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { target: 'draft-7', io: 'input', reused: 'ref' });
}

function listOfChanges(root: Schema): Schema {
  const { $schema, definitions, ...entry } = partial(root, root);
  const items = { ...withFields(entry, { remove: REMOVE }), type: 'object' as const, required: ['id'] };
  return { $schema, type: 'array', items, definitions };
}

function withFields(schema: Schema, fields: Record<string, Schema>): Schema {
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((form) => withFields(form, fields)) };
  return schema.properties ? { ...schema, properties: { ...schema.properties, ...fields } } : schema;
}

/** As a pack may write it: no field is needed, and an optional one may be null. A list is still written whole. */
function partial(given: Schema, root: Schema): Schema {
  const { required, oneOf, anyOf = oneOf, properties, additionalProperties, ...rest } = resolved(given, root);
  if (rest.type === 'array') return given;
  const inner = (schema: Schema | boolean) => (typeof schema === 'boolean' ? schema : partial(schema, root));
  const fields = Object.entries(properties ?? {}).map(([name, schema]) => {
    const field = inner(schema);
    const isDroppable = typeof field === 'object' && !required?.includes(name);
    return [name, isDroppable ? { anyOf: [field, { type: 'null' as const }] } : field] as const;
  });
  return {
    ...rest,
    ...(anyOf && { anyOf: anyOf.map((form) => partial(form, root)) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(additionalProperties !== undefined && { additionalProperties: inner(additionalProperties) }),
  };
}

/** Draft 7 allows nothing beside a `$ref`, so one with a default stands alone in an `allOf`. */
function resolved(schema: Schema, root: Schema): Schema {
  const { $ref, allOf, ...rest } = schema;
  const definitions = root.definitions as Record<string, Schema> | undefined;
  const target = allOf?.length === 1 ? allOf[0] : definitions?.[$ref?.split('/').at(-1) ?? ''];
  return target ? { ...resolved(target, root), ...rest } : schema;
}
