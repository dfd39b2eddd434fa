import { escapeHtml } from '../../../render/escape.ts';
import type { XmlNode } from './element.ts';

const reference = (character: string) => `&#${character.charCodeAt(0)};`;

export function writeXml(node: XmlNode): string {
  if (typeof node === 'string') return escapeHtml(node).replace(/\r/g, reference);
  const content = node.broken?.source ?? `${node.children.map(writeXml).join('')}</${node.tag}>`;
  return `<${node.tag}${writeAttributes(node.attributes)}>${content}`;
}

export function writeAttributes(attributes: Record<string, string>): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeHtml(value).replace(/["\t\n\r]/g, reference)}"`)
    .join('');
}
