import { cleanLine } from './text.ts';

/** `SAĞLIK` is `sağlık` only in Turkish, and `FIFA` is `fifa` only outside it, so a name has two forms. */
export function lowerCaseForms(name: string): [turkish: string, root: string] {
  const line = cleanLine(name);
  return [line.toLocaleLowerCase('tr'), line.toLowerCase()];
}

/** Case aside, letters count: `Şam` is not `Sam`. */
export function sameName(a: string, b: string): boolean {
  const forms = lowerCaseForms(b);
  return lowerCaseForms(a).some((form, index) => form === forms[index]);
}

/** Without case or accents, so that `igdir` finds `IĞDIR` and `Iğdır`. */
export function searchKey(text: string): string {
  return cleanLine(text).toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
}
