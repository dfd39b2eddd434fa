/** Cuts a NewsML-G2 message into one document for each item, and gives each story the files of its package. */
import { LIMITS } from '../../model/limits.ts';
import { isTakenBack } from './content.ts';
import { classOf, groupsOf, releaseOf, targetOf } from './newsml-g2-values.ts';
import { kindOf } from './renditions.ts';
import { all, attribute, elementsOf, first, withChildren, type XmlElement } from './xml/element.ts';

export const OTHER_ITEMS = new Map([
  ['packageitem', 'a package'],
  ['planningitem', 'a planning item'],
  ['conceptitem', 'an event or other concept'],
  ['knowledgeitem', 'a set of events or other concepts'],
  ['catalogitem', 'a catalogue'],
]);
const OTHER_CLASSES = /^(?:picture|graphic|video|audio|animation|interactive|concept)$/;
export const ITEM_NAMES = ['newsitem', ...OTHER_ITEMS.keys()];

export const isText = (item: XmlElement) => item.name === 'newsitem' && !OTHER_CLASSES.test(classOf(item));

export function split(root: XmlElement): XmlElement[] {
  const [itemSet] = all(root, 'itemset');
  if (root.name !== 'newsmessage') return [root];
  if (!itemSet) return [];
  const items = all(root, 'itemset')
    .flatMap(elementsOf)
    .filter(({ name }) => ITEM_NAMES.includes(name));
  const texts = new Set(items.filter(isText));
  const files = new Map(
    items.filter((item) => kindOf(classOf(item))).map((item) => [attribute(item, 'guid'), item]),
  );
  const packaged = filesByStory(items, new Set([...texts].map((item) => attribute(item, 'guid'))));
  const header = all(root, 'header')
    .slice(0, 1)
    .map((element) => withChildren(element, all(element, 'priority')));

  const isGone = (target: string) => isTakenBack(releaseOf(first(files.get(target), 'itemmeta')));
  const stories = new Map(
    [...texts].map((item) => [item, withLinks(item, packaged.get(attribute(item, 'guid')) ?? [], isGone)]),
  );
  const filesOf = (story: XmlElement | undefined) =>
    [...new Set(linksOf(story).map(targetOf))].flatMap((target) => (target && files.get(target)) || []);
  const inStories = new Set([...stories.values()].flatMap(filesOf));

  return items
    .filter((item) => !inStories.has(item))
    .map((item) => {
      const story = stories.get(item);
      return withChildren(root, [...header, withChildren(itemSet, [story ?? item, ...filesOf(story)])]);
    });
}

const isLink = ({ name }: XmlElement) => name === 'link' || name === 'itemref';

export const linksOf = (item: XmlElement | undefined) => elementsOf(first(item, 'itemmeta')).filter(isLink);

/**
 * A story gets the other members of its group in the first package that names it. The package's first story
 * also gets those of the groups that have no story.
 */
function filesByStory(items: XmlElement[], stories: Set<string>): Map<string, XmlElement[]> {
  const found = new Map<string, XmlElement[]>();
  const isStory = (reference: XmlElement) => stories.has(targetOf(reference));
  for (const groups of items.filter(({ name }) => name === 'packageitem').map(groupsOf)) {
    let loose = groups.filter((group) => !group.some(isStory)).flat();
    for (const group of groups) {
      const others = group.filter((reference) => !isStory(reference)).slice(0, LIMITS.mediaPerStory);
      for (const story of group.filter(isStory).map(targetOf)) {
        if (!found.has(story)) found.set(story, [...others, ...loose]);
        loose = [];
      }
    }
  }
  return found;
}

/**
 * A package's references join the story's own links, so that it can be stored without the package. A file that is
 * killed or withheld leaves them, and is an item of its own.
 */
function withLinks(
  item: XmlElement,
  references: XmlElement[],
  isGone: (target: string) => boolean,
): XmlElement {
  const meta = first(item, 'itemmeta');
  const isKept = (element: XmlElement) => !isLink(element) || !isGone(targetOf(element));
  if (!meta || item.fault || (references.length === 0 && linksOf(item).every(isKept))) return item;
  const linked = withChildren(meta, [...elementsOf(meta), ...references].filter(isKept));
  return withChildren(
    item,
    item.children.map((node) => (node === meta ? linked : node)),
  );
}
