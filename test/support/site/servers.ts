/** Where a site keeps things. Only `root` is served. */
export interface SitePlace {
  folder: string;
  root: string;
  database: string;
  port: number;
}

export interface Servers {
  /** Ends a part as a crash would, and starts it again. The embedded site has only one part. */
  restart(part: 'php' | 'database', meanwhile?: () => void): Promise<void>;
  /** `cleanly` lets the database write everything out first. */
  stop(cleanly?: boolean): Promise<void>;
}

export interface Launcher {
  /** The WordPress that it runs unless told otherwise. */
  wordpress: string;
  databaseConstants(place: SitePlace): Record<string, string>;
  /** Creates the database when its folder is empty. */
  start(place: SitePlace): Promise<Servers>;
}
