import type { WrittenMedia } from '../format.ts';
import { conceptOf, preferred, targetOf } from '../newsml-g2-values.ts';
import { kindOf } from '../renditions.ts';
import { all, attribute, textAt, textOf, type XmlElement } from '../xml/element.ts';
import type { Preset } from './preset.ts';

/** Flaş and Acil. The codes go on with Önemli, Rutin, Özel and Arşiv, so they are no scale of urgency. */
const BREAKING = ['1', '2'];

export const aa: Preset = {
  timeZone: 'Europe/Istanbul',
  everySeconds: 60,
  newsItem(item, header, standard) {
    const priority = textAt(item, 'itemmeta/priority') || textAt(header, 'priority') || standard.urgency;
    const language = attribute(item, 'lang').toLowerCase() || 'tr';
    const subjects = (scheme: RegExp) =>
      all(item, 'contentmeta/subject')
        .filter((subject) => scheme.test(conceptOf(subject)))
        .map((subject) => preferred(all(subject, 'name'), language));
    return {
      urgency: BREAKING.includes(priority ?? '') ? '1' : '',
      category: subjects(/^AAcat:/i)[0] ?? standard.category,
      // The other subjects of AA's own name a subscription package, a priority or a provider.
      tags: [...subjects(/^(?!AA)/), ...all(item, 'contentmeta/keyword').map(textOf)],
      media: [...(standard.media ?? []), ...all(item, 'itemmeta/link').flatMap(mediaOf)],
    };
  },
};

/** A file is named by its id, and fetched from the API with the same login. */
function mediaOf(link: XmlElement): WrittenMedia[] {
  const identity = targetOf(link);
  const kind = kindOf(/^aa:(\w+):[\w:-]+$/.exec(identity)?.[1] ?? '');
  return kind ? [{ kind, identity, address: `document/${identity}/web`, title: textAt(link, 'title') }] : [];
}
