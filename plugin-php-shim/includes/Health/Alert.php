<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Capability;
use YhaBridge\Admin\Causes;
use YhaBridge\Admin\Screen;
use YhaBridge\OtherPlugins\LeftInBucket;

/** `WordedAlert` in bridge/src/model/alert.ts, or one of the plugin's own two. */
final class Alert
{
    public const BRIDGE_UNREACHABLE = 'bridge_unreachable';
    private const LEFT_IN_BUCKET = 'left_in_bucket';
    private const FILES_NAMED = 30;
    private const OF_UPKEEP = ['backup_failing', 'restore_waiting', 'cannot_store', 'stuck_queue'];

    /**
     * @param array{kind: string, since: string, source?: string, sourceName?: string, stories?: list<string>,
     *     addresses?: list<string>, cause?: string, code?: string, problem?: string, fix?: string} $fields
     */
    public function __construct(public readonly array $fields)
    {
    }

    /** @return list<array<string, mixed>> The bridge's open alerts, and any that only the site knows of. */
    public static function openBeside(\stdClass $health): array
    {
        $open = array_map(get_object_vars(...), $health->alerts);
        $files = array_slice(LeftInBucket::all(), 0, self::FILES_NAMED);
        if ($files !== []) {
            $since = reset($files)['since'];
            $open[] = ['kind' => self::LEFT_IN_BUCKET, 'since' => $since, 'addresses' => array_keys($files)];
        }
        return $open;
    }

    public function key(): string
    {
        return $this->fields['kind'] . ':' . ($this->fields['source'] ?? '');
    }

    public function problem(): string
    {
        return $this->wording()[0];
    }

    /** @return list<string> What happened and what to do, for whoever is on duty. Plain text, a line each. */
    public function details(): array
    {
        $since = wp_date(get_option('date_format') . ' H:i', (int) strtotime($this->fields['since']));
        $stories = implode(', ', $this->fields['stories'] ?? []);
        $cause = Causes::explain($this->fields['code'] ?? '');
        return array_values(array_filter([
            $cause,
            $cause === null || $stories ? $this->wording()[1] : null,
            ...$this->fields['addresses'] ?? [],
            /* translators: %s: a date and time */
            sprintf(__('Since: %s', 'yha-bridge'), $since),
            /* translators: %s: story numbers */
            $stories ? sprintf(__('Stories: %s', 'yha-bridge'), $stories) : null,
        ]));
    }

    /** The bridge's own words, which are English. */
    public function technicalDetail(): ?string
    {
        return $this->fields['cause'] ?? null;
    }

    /** Where this reader can do something about it. */
    public function url(): string
    {
        $story = $this->fields['stories'][0] ?? null;
        if ($story !== null && $this->fields['kind'] !== 'misread_stories') {
            return add_query_arg('story', rawurlencode($story), Screen::Stories->url());
        }
        $isAboutSource = str_starts_with($this->fields['kind'], 'source_')
            || in_array($this->key(), ['silent_wire:', 'bad_signatures:webhook'], true);
        $toMend = match (true) {
            $isAboutSource => Screen::Sources,
            in_array($this->fields['kind'], self::OF_UPKEEP, true) => Screen::Upkeep,
            default => Screen::Setup,
        };
        return (Capability::Settings->isHeld() ? $toMend : Screen::Stories)->url();
    }

    /**
     * The bridge words its own alerts, in bridge/src/monitor/alerts/wording.ts, and they are only translated here.
     *
     * @return array{string, string} The problem, and what to do about it.
     */
    private function wording(): array
    {
        if ($this->fields['kind'] === self::BRIDGE_UNREACHABLE) {
            return [
                __('WordPress cannot reach the bridge', 'yha-bridge'),
                __('Stories, cancellations and embargoes may be waiting. Check that it is running.', 'yha-bridge'),
            ];
        }
        if ($this->fields['kind'] === self::LEFT_IN_BUCKET) {
            return [
                __("Withdrawn photos are still in WP Offload Media's bucket", 'yha-bridge'),
                __('Check that its key may delete there. These files are tried again every minute:', 'yha-bridge'),
            ];
        }
        $problem = translate($this->fields['problem'], 'yha-bridge');
        return [
            strtr($problem, ['{source}' => $this->fields['sourceName'] ?? '']),
            translate($this->fields['fix'], 'yha-bridge'),
        ];
    }
}
