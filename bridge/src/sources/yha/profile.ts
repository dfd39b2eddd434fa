/** Everything that we assume about the agency's API. `docs/agency-profile.md` explains each key. */
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { BridgeError } from '../../model/errors.ts';
import { parseJson } from '../json.ts';

const word = z.string().trim().min(1);

/** One name, or several to try in order. */
function names(...defaults: string[]) {
  return z
    .union([word.transform((name) => [name]), z.array(word)], 'Expected a name or a list of names')
    .default(defaults);
}

const apiPath = word.refine((path) => !/^\w+:|^\/\//.test(path), 'Expected a path under YHA_API_URL');
const itemPath = apiPath.refine((path) => path.includes('{key}'), 'Expected a path with {key} in it');

const profileSchema = z.strictObject({
  story: z
    .strictObject({
      no: names('no'),
      version: names('surum_no'),
      title: names('baslik'),
      lead: names('spot'),
      body: names('govde'),
      category: names('kategori'),
      tags: names('etiketler'),
      priority: names('oncelik'),
      embargo: names('ambargo', 'embargo'),
      usageNote: names('kullanim_notu'),
      media: names('medya'),
    })
    .prefault({}),
  asset: z
    .strictObject({
      id: names('id'),
      version: names('surum_no'),
      kind: names('tur'),
      url: names('adres'),
      title: names('baslik'),
      caption: names('aciklama'),
      credit: names('kredi'),
      embargo: names('ambargo', 'embargo'),
    })
    .prefault({}),
  termName: names('ad', 'isim', 'baslik', 'name'),
  notEmbargo: names(),
  values: z
    .strictObject({
      flash: names('flas', 'flash'),
      photo: names('foto', 'fotograf', 'photo', 'image'),
      video: names('video'),
    })
    .prefault({}),
  api: z
    .strictObject({
      keyHeader: word.regex(/^[\w-]+$/, 'Expected a header name').default('Authorization'),
      keyScheme: z
        .string()
        .trim()
        .regex(/^[\w-]*$/, 'Expected one word, or ""')
        .default('Bearer'),
      storyPath: itemPath.default('haberler/{key}'),
      assetPath: itemPath.default('varliklar/{key}'),
      feedPath: apiPath.default('akis'),
      streamPath: apiPath.default('akis/canli'),
      cursorParameter: word.default('imlec'),
    })
    .prefault({}),
  feed: z
    .strictObject({
      events: names('olaylar'),
      cursor: names('imlec'),
      more: names('devami'),
      expiredCursorStatuses: z.array(z.int().min(400).max(499)).default([400, 410, 422]),
      idleSeconds: z.int().min(1).max(3600).default(90),
    })
    .prefault({}),
});

export type Profile = z.infer<typeof profileSchema>;

/** The built-in profile, with each key that the file has in place of ours. */
export function loadProfile(file: string | null): Profile {
  if (file === null) return profileSchema.parse({});

  const json = parseJson(readProfileFile(file));
  if (json.fault) throw badProfile(file, `which ${json.fault}. Save it as JSON in UTF-8.`);

  const profile = profileSchema.safeParse(json.value);
  if (profile.success) return profile.data;
  const faults = profile.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'top level'}: ${message}`,
  );
  throw badProfile(
    file,
    `which is not a profile (${faults.join('; ')}). docs/agency-profile.md lists the keys.`,
  );
}

function readProfileFile(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (thrown) {
    const cause = BridgeError.from(thrown).message;
    throw badProfile(file, `which cannot be read (${cause}). Correct the path, or unset the variable.`);
  }
}

function badProfile(file: string, fault: string): BridgeError {
  return new BridgeError('bad_profile', 'permanent', `YHA_PROFILE names ${file}, ${fault}`);
}
