import { useEffect, useState } from '@wordpress/element';

type Values = Record<keyof never, string | number | boolean | string[]>;

/** WordPress's own `page` names the screen. */
const parameterOf = (key: string) => (key === 'page' ? 'paged' : key);

/** A list's entries are numbered, as PHP does it, since WordPress rewrites the address and keeps one value of a name. */
const namesOf = (parameters: URLSearchParams, key: string) =>
  [...new Set(parameters.keys())].filter((name) => name === parameterOf(key) || name.startsWith(`${key}[`));

function read<State extends object>(usual: State): State {
  const parameters = new URLSearchParams(window.location.search);
  const entries = Object.entries(usual as Values).map(([key, value]) => {
    if (Array.isArray(value))
      return [
        key,
        namesOf(parameters, key)
          .flatMap((name) => parameters.getAll(name))
          .filter(Boolean),
      ];
    const given = parameters.get(parameterOf(key));
    if (given === null) return [key, value];
    if (typeof value === 'number') return [key, Math.max(1, Math.trunc(Number(given)) || value)];
    return [key, typeof value === 'boolean' || given];
  });
  return Object.fromEntries(entries) as State;
}

/** A screen's state, kept in its address, so that it survives a reload and can be sent to a colleague. */
export function useAddress<State extends object>(usual: State) {
  const [state, setState] = useState(() => read(usual));

  useEffect(() => {
    const follow = () => setState(read(usual));
    window.addEventListener('popstate', follow);
    return () => window.removeEventListener('popstate', follow);
  }, [usual]);

  /** The browser's Back undoes a change that is a `step`. */
  function change(changes: Partial<State>, { step = false } = {}) {
    const address = new URL(window.location.href);
    for (const [key, value] of Object.entries(changes as Values)) {
      for (const name of namesOf(address.searchParams, key)) address.searchParams.delete(name);
      if (Array.isArray(value))
        value.forEach((entry, at) => address.searchParams.set(`${key}[${at}]`, entry));
      else if (value !== (usual as Values)[key])
        address.searchParams.set(parameterOf(key), value === true ? '1' : String(value));
    }
    window.history[step ? 'pushState' : 'replaceState'](null, '', address);
    setState(read(usual));
  }
  return [state, change] as const;
}
