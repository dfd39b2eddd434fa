<?php

declare(strict_types=1);

namespace YhaBridge\Write;

/**
 * A term is recounted by reading all of its posts, several times a save. Here it is done once a batch. A large term,
 * whose count may lag by a few without harm, is counted a minute later, by whatever counter its taxonomy has.
 */
final class TermCounts
{
    private const EVENT = 'yha_bridge_count_term';
    private const LARGE_TERM_POSTS = 2000;
    private const OVERDUE_SECONDS = 5 * MINUTE_IN_SECONDS;

    /**
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function after(callable $work): mixed
    {
        wp_defer_term_counting(true);
        $result = $work();

        $taxonomies = get_taxonomies([], 'objects');
        $counters = array_map(static fn (\WP_Taxonomy $taxonomy) => $taxonomy->update_count_callback, $taxonomies);
        // Core tells nobody but a taxonomy's counter which terms are due.
        $countSmallTerms = static function (array $ids, \WP_Taxonomy $taxonomy) use ($counters): void {
            $taxonomy->update_count_callback = $counters[$taxonomy->name];
            $small = array_values(array_diff($ids, self::putOffLarge($ids, $taxonomy->name)));
            if ($small !== []) {
                wp_update_term_count_now($small, $taxonomy->name);
            }
        };
        foreach ($taxonomies as $taxonomy) {
            $taxonomy->update_count_callback = $countSmallTerms;
        }
        wp_defer_term_counting(false);
        foreach ($taxonomies as $name => $taxonomy) {
            $taxonomy->update_count_callback = $counters[$name];
        }
        return $result;
    }

    /** @param list<int> $ids Of `term_taxonomy`. The taxonomy's plugin may have been switched off since. */
    public static function countLarge(array $ids, string $taxonomy): void
    {
        if (taxonomy_exists($taxonomy)) {
            wp_update_term_count_now($ids, $taxonomy);
        }
    }

    /** Where WP-Cron does not run, the bridge's regular call stands in for it, with one term each time. */
    public static function countOverdue(): void
    {
        foreach (wp_get_ready_cron_jobs() as $time => $hooks) {
            $event = $time < time() - self::OVERDUE_SECONDS ? current($hooks[self::EVENT] ?? []) : false;
            if ($event !== false) {
                wp_unschedule_event($time, self::EVENT, $event['args']);
                self::countLarge(...$event['args']);
                return;
            }
        }
    }

    /**
     * @param list<int> $ids
     * @return list<int> Those that are counted later.
     */
    private static function putOffLarge(array $ids, string $taxonomy): array
    {
        global $wpdb;
        $list = implode(', ', $ids);
        $sql = "SELECT term_taxonomy_id FROM $wpdb->term_taxonomy WHERE term_taxonomy_id IN ($list) AND count > %d";
        $large = array_map(intval(...), $wpdb->get_col($wpdb->prepare($sql, self::LARGE_TERM_POSTS)));
        foreach ($large as $id) {
            // Core drops an event that is already scheduled.
            wp_schedule_single_event(time() + MINUTE_IN_SECONDS, self::EVENT, [[$id], $taxonomy]);
        }
        return $large;
    }
}
