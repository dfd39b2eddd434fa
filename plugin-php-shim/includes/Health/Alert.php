<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Capability;
use YhaBridge\Admin\Causes;
use YhaBridge\Admin\Screen;

/** `Alert` in bridge/src/model/alert.ts, or the plugin's own `bridge_unreachable`. */
final class Alert
{
    public const BRIDGE_UNREACHABLE = 'bridge_unreachable';

    /**
     * @param array{kind: string, since: string, source?: string, sourceName?: string, stories?: list<string>,
     *     addresses?: list<string>, cause?: string, code?: string} $fields
     */
    public function __construct(public readonly array $fields)
    {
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
        return (Capability::Settings->isHeld() ? Screen::Setup : Screen::Stories)->url();
    }

    /** @return array{string, string} The problem, and what to do about it. */
    private function wording(): array
    {
        if ($this->key() === 'bad_signatures:woocommerce') {
            return [
                __('WooCommerce\'s deliveries are being refused', 'yha-bridge'),
                __('Check WC_WEBHOOK_SECRET now: seven failures in a row disable the webhook.', 'yha-bridge'),
            ];
        }
        $sourceName = $this->fields['sourceName'] ?? '';
        return match ($this->fields['kind']) {
            self::BRIDGE_UNREACHABLE => [
                __('WordPress cannot reach the bridge', 'yha-bridge'),
                __('Stories, cancellations and embargoes may be waiting. Check that it is running.', 'yha-bridge'),
            ],
            'site_unreachable' => [
                __('The bridge cannot reach WordPress', 'yha-bridge'),
                __('Stories are kept meanwhile. Run "yha-bridge doctor".', 'yha-bridge'),
            ],
            'silent_wire' => [
                __('Nothing is arriving from the agency', 'yha-bridge'),
                __('Look at the deliveries in the agency\'s panel, and run "yha-bridge doctor".', 'yha-bridge'),
            ],
            'stuck_queue' => [
                __('The queue is stuck', 'yha-bridge'),
                __('Run "yha-bridge status" to see what it waits for.', 'yha-bridge'),
            ],
            'cancellation_not_applied' => [
                __('A cancellation has not been applied', 'yha-bridge'),
                __('The story may still be public. Move its post to the trash.', 'yha-bridge'),
            ],
            'stale_page' => [
                __('A cache still shows a story that was withdrawn or corrected', 'yha-bridge'),
                sprintf(
                    /* translators: %s: the addresses of pages */
                    __('Purge these addresses in the cache or CDN: %s', 'yha-bridge'),
                    implode(' ', $this->fields['addresses'] ?? []),
                ),
            ],
            'embargo_overdue' => [
                __('A story is still unpublished after its embargo', 'yha-bridge'),
                __('Open the story on the news desk. Its history says what holds it.', 'yha-bridge'),
            ],
            'failed_stories' => [
                __('A story has failed', 'yha-bridge'),
                __('Open the story on the news desk, and press "Try again".', 'yha-bridge'),
            ],
            'misread_stories' => [
                __('Several stories in a row are held because of one field', 'yha-bridge'),
                sprintf(
                    /* translators: %s: the address of the set-up screen */
                    __('An administrator can map that field, or mark it as harmless, at %s', 'yha-bridge'),
                    admin_url('admin.php?page=yha-bridge-setup'),
                ),
            ],
            'bad_signatures' => [
                __('The agency\'s deliveries are being refused', 'yha-bridge'),
                __('Compare YHA_WEBHOOK_SIRRI with the agency\'s panel, and check the bridge\'s clock.', 'yha-bridge'),
            ],
            'cannot_store' => [
                __('The bridge cannot store deliveries', 'yha-bridge'),
                __('Check the free space and locks of YHA_DATA_DIR.', 'yha-bridge'),
            ],
            'shop_webhook_disabled' => [
                __('WooCommerce has disabled a webhook', 'yha-bridge'),
                __('Set it to Active under WooCommerce > Settings > Advanced > Webhooks.', 'yha-bridge'),
            ],
            'source_failing' => [
                /* translators: %s: a news agency's name */
                sprintf(__('The source %s is failing', 'yha-bridge'), $sourceName),
                __('Its last error is on the Set-up screen.', 'yha-bridge'),
            ],
            'source_quiet' => [
                /* translators: %s: a news agency's name */
                sprintf(__('The source %s has gone quiet', 'yha-bridge'), $sourceName),
                __('Ask the sender whether it is still sending.', 'yha-bridge'),
            ],
            'source_gap' => [
                /* translators: %s: a news agency's name */
                sprintf(__('Stories from %s may have been missed', 'yha-bridge'), $sourceName),
                __('Look for them in the agency\'s own panel.', 'yha-bridge'),
            ],
            // From a bridge that is newer than the plugin.
            default => [
                /* translators: %s: an alert's code */
                sprintf(__('The bridge reports a problem: %s', 'yha-bridge'), $this->fields['kind']),
                __('Run "yha-bridge doctor".', 'yha-bridge'),
            ],
        };
    }
}
