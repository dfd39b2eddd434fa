<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

use YhaBridge\Merge\Origins;
use YhaBridge\Merge\Text;

/** What the site knows of one story. Read it, change it and `Ledger::save` it under the story's lock. */
final class Row
{
    public const LONGEST_NUMBER_BYTES = 190;

    /** The highest version written, held or not. */
    public int $version = 0;
    public ?int $postId = null;
    /** The post that was deleted for good. `postId` is then null, since MySQL may give its id to another post. */
    public ?int $deletedPostId = null;
    /** Set while a post is being created: the highest post id before it, from which an orphan is looked for. */
    public ?int $creatingAfter = null;

    public Embargo $agencyEmbargo;
    /** An editor's time or an administrator's override. It lasts until `agencyEmbargo` changes. */
    public ?Embargo $decidedEmbargo = null;
    /** The agency has taken the story back for now. Both embargoes are kept, and apply again when this ends. */
    public bool $withheld = false;
    /** While one of these is open, `withheld` is true. */
    public Kills $kills;
    /** The status that the post gets back, while the plugin keeps it a draft for a reason that will pass. */
    public ?string $suspendedStatus = null;

    public bool $cancelled = false;
    /** True until the hook that announces the cancellation has fired. */
    public bool $unannounced = false;
    /** The post's slug before it was withdrawn, whose address answers 410. */
    public ?string $cancelledSlug = null;
    /** @var list<string> The bridge's ids of the cancellations applied. */
    public array $cancellations = [];
    /** @var list<string> Those of them that an administrator set aside. */
    public array $revivedFrom = [];
    /** The next write may bring back a trashed or deleted post. */
    public bool $reimport = false;

    /** The agency's text as last applied, which is the base of the next merge. */
    public ?Text $base = null;
    /** The agency's newest text. It differs from `base` where a correction is held. */
    public ?Text $agency = null;
    /** Set while a correction is being saved: the agency's text in it. */
    public ?Text $applying = null;
    public bool $held = false;
    /** How the post's blocks came from those of `base`. */
    public Origins $origins;
    /** @var list<array{id: string, kind: string, was: string, now: ?string}> Outdated wording in the post. */
    public array $staleFigures = [];
    /** @var list<string> The ids of the outdated wording that a person has chosen to keep. */
    public array $confirmed = [];
    /** @var list<array<string, mixed>> The agency's changes that nobody has seen yet. See `Changes\Unseen`. */
    public array $unseen = [];
    /** @var ?list<string> The agency's captions as last sent. Null when the story was last written by 0.2.0. */
    public ?array $captions = null;
    /** @var array<string, bool> See `Wording\RemovedNames`. */
    public array $removedNames = [];
    /** A person has stopped the agency's versions from changing the post. */
    public bool $frozen = false;
    /** The slug that the plugin gave the post, while it may still follow the headline. */
    public ?string $provisionalSlug = null;
    /** @var list<string> The provisional slugs that later ones replaced, which an old form may still send. */
    public array $replacedSlugs = [];
    /** The post's date when it first became public, in Unix seconds. It never changes. */
    public ?int $publishedAt = null;
    /** When what readers see last changed, in Unix seconds. */
    public ?int $updatedAt = null;
    /** A person has changed the post's text at some time. */
    public bool $edited = false;
    /** @var list<int> The users who changed the post's text, or published or scheduled it. */
    public array $editors = [];
    /** An editor's date for the post, which an embargo has pushed later, in Unix seconds. */
    public ?int $chosenDate = null;
    /** When a newer version last changed the text of the public post, in Unix seconds. */
    public ?int $correctedAt = null;

    /** @var array<string, mixed> The mapped post meta as last sent. A different value on the post is an editor's. */
    public array $meta = [];
    /** @var array<string, mixed> The terms as last written, editors' choices among them, and those that wait. */
    public array $terms = [];
    public bool $flash = false;
    public ?string $usageNote = null;
    /** Null until the bridge has written the story. */
    public ?Source $source = null;
    /** @var list<string> The agency's notes for editors. Only staff see them. */
    public array $notes = [];
    /** @var list<array<string, mixed>> The bridge's record of a wire's versions, kept in case it loses its own. */
    public array $revisions = [];
    /** The bridge's record of what an editor chose on picking the story, kept for the same reason. */
    public ?string $pick = null;

    /** @var ?array<string, string|int|null> The columns as last read or written; null for a new row. */
    public ?array $stored = null;

    public function __construct(public readonly string $no)
    {
        $this->agencyEmbargo = Embargo::none();
        $this->origins = new Origins();
        $this->kills = new Kills();
    }

    /** What waits in a frozen post waits by a person's choice, and so needs no decision. */
    public function needsChoice(): bool
    {
        return $this->held && !$this->frozen;
    }

    /** The embargo in force. */
    public function embargo(): Embargo
    {
        return $this->withheld ? Embargo::withheld() : $this->embargoUnlessWithheld();
    }

    public function embargoUnlessWithheld(): Embargo
    {
        return $this->decidedEmbargo ?? $this->agencyEmbargo;
    }

    /** The post as the database has it now. A cached copy may predate the lock. */
    public function post(): ?\WP_Post
    {
        global $wpdb;
        if ($this->postId === null) {
            return null;
        }
        $record = Database::select("SELECT * FROM $wpdb->posts WHERE ID = %d", $this->postId)[0] ?? null;
        if ($record === null) {
            return null;
        }
        $post = new \WP_Post(sanitize_post((object) $record, 'raw'));
        $cached = wp_cache_get($post->ID, 'posts');
        if ($cached && get_object_vars(new \WP_Post($cached)) != get_object_vars($post)) {
            clean_post_cache($post);
        }
        return $post;
    }
}
