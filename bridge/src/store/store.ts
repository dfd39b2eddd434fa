import { Activity } from './activity.ts';
import { Assets } from './assets.ts';
import { Cancellations } from './cancellations.ts';
import { Carriers } from './carriers.ts';
import { Copies } from './copies.ts';
import { Database, type DatabaseOptions } from './database.ts';
import { Deliveries } from './deliveries.ts';
import { DeliveryLog } from './delivery-log.ts';
import { Facts } from './facts.ts';
import { History } from './history.ts';
import { Jobs } from './jobs.ts';
import { Joinings } from './joinings.ts';
import { KeptFileRecords } from './kept-files.ts';
import { Listings } from './listings.ts';
import { Mirror } from './mirror.ts';
import { Nonces } from './nonces.ts';
import { Notifications } from './notifications.ts';
import { PageChecks } from './page-checks.ts';
import { PhotoSearch } from './photo-search.ts';
import { PictureStatuses } from './picture-statuses.ts';
import { Prints } from './prints.ts';
import { Pruning } from './pruning.ts';
import { Refusals } from './refusals.ts';
import { ResendKeys } from './resend-keys.ts';
import { SavedSearches } from './saved-searches.ts';
import { StoredSettings } from './settings.ts';
import { ShopRecords } from './shop.ts';
import { SourceFiles } from './source-files.ts';
import { SourceHolds } from './source-holds.ts';
import { Sources } from './sources.ts';
import { Stories } from './stories.ts';
import { StoryFiles } from './story-files.ts';
import { StoryIndex } from './story-index.ts';
import { StoryList } from './story-list.ts';
import { StoryNotices } from './story-notices.ts';
import { StoryOrder } from './story-order.ts';
import { UnderWay } from './under-way.ts';
import { Usage } from './usage.ts';
import { Versions } from './versions.ts';
import { Vitals } from './vitals.ts';

export type Store = ReturnType<typeof openStore>;

/** Everything that the bridge keeps. Commands open it beside a running bridge. */
export function openStore(dataDir: string, options: DatabaseOptions = {}) {
  const db = new Database(dataDir, options);
  const cancellations = new Cancellations(db);
  const sources = new Sources(db);
  const [stories, joinings] = [new Stories(db), new Joinings(db)];
  const [deliveries, jobs] = [new Deliveries(db), new Jobs(db)];
  return {
    db,
    activity: new Activity(db),
    assets: new Assets(db),
    cancellations,
    carriers: new Carriers(db),
    copies: new Copies(db),
    deliveries,
    deliveryLog: new DeliveryLog(db),
    facts: new Facts(db),
    history: new History(db),
    jobs,
    joinings,
    keptFiles: new KeptFileRecords(db),
    listings: new Listings(db),
    mirror: new Mirror(db, cancellations),
    nonces: new Nonces(db),
    notifications: new Notifications(db),
    pageChecks: new PageChecks(db),
    photoSearch: new PhotoSearch(db),
    prints: new Prints(db),
    pruning: new Pruning(db),
    refusals: new Refusals(db),
    resendKeys: new ResendKeys(db),
    savedSearches: new SavedSearches(db),
    settings: new StoredSettings(db, sources),
    shop: new ShopRecords(db),
    sourceFiles: new SourceFiles(db),
    sourceHolds: new SourceHolds(db),
    sources,
    stories,
    pictureStatuses: new PictureStatuses(db),
    storyFiles: new StoryFiles(db),
    storyIndex: new StoryIndex(db),
    storyList: new StoryList(db),
    storyNotices: new StoryNotices(db, stories, joinings),
    storyOrder: new StoryOrder(db),
    underWay: new UnderWay(dataDir),
    usage: new Usage(db),
    versions: new Versions(db),
    vitals: new Vitals(db),
    /** Work that is due, running or awaiting a retry. */
    countWaiting: (): number => deliveries.countUnread() + jobs.waiting().count,
    transaction: <Result>(work: () => Result): Result => db.transaction(work),
    close: (): void => void db.connection.close(),
  };
}
