import { Button } from '@wordpress/components';
import type { ReactNode } from 'react';
import type { Settings } from '../../../../bridge/src/model/settings.ts';
import type { NamedSource } from '../../../../bridge/src/model/source.ts';
import type { SiteChoices } from '../../api/desk.ts';

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  problem: string | undefined;
}

export interface Form {
  /** The props that tie a field to one setting. */
  bind: <Key extends keyof Settings>(key: Key) => Bound<Settings[Key]>;
  problemAt: (path: string) => string | undefined;
  /** A part that is out of sight shows itself while it has a problem. */
  hasProblemWithin: (path: string) => boolean;
  choices: SiteChoices;
  /** The names of the site's own fields, such as `city`. */
  ownFields: string[];
  sources: NamedSource[];
  /** The site's, in which rules read the hour. */
  timeZone: string;
  /** One spelling of each category that a stored story has. */
  agencyCategories: string[];
}

export function Section({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="yha-section" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{about}</p>
      </div>
      <div className="yha-stack">{children}</div>
    </section>
  );
}

interface RowsProps<Row> extends Bound<Row[]> {
  blank: Row;
  addLabel: string;
  removeLabel: string;
  children: (row: Row, change: (change: Partial<Row>) => void, index: number) => ReactNode;
}

/** A setting that is a list of pairs. */
export function Rows<Row>({
  value,
  onChange,
  problem,
  blank,
  addLabel,
  removeLabel,
  children,
}: RowsProps<Row>) {
  return (
    <>
      {value.map((row, index) => (
        <div key={index} className="yha-pair">
          {children(row, (change) => onChange(value.with(index, { ...row, ...change })), index)}
          <Button
            __next40pxDefaultSize
            icon="trash"
            label={removeLabel}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="yha-actions">
        <Button variant="secondary" size="compact" onClick={() => onChange([...value, blank])}>
          {addLabel}
        </Button>
        {problem && <p className="yha-problem">{problem}</p>}
      </div>
    </>
  );
}
