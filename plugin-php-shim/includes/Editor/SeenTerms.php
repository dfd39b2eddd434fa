<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use WP_Post;
use WP_REST_Request;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Terms\Corrections;
use YhaBridge\Terms\Selection;

/**
 * An editing screen saves all the terms that it loaded, which would undo the agency's later changes to them. Each
 * screen therefore also sends how many of those changes it has seen.
 */
final class SeenTerms
{
    private const FIELD = 'yha_seen_terms';

    private static mixed $fromRest = null;

    public static function registerRestField(): void
    {
        register_rest_field(array_values(get_post_types(['show_in_rest' => true, 'public' => true])), self::FIELD, [
            'get_callback' => static fn (array $reply): int => count(Corrections::of($reply['id'] ?? 0)),
            'schema' => ['type' => 'integer', 'context' => ['edit']],
        ]);
    }

    public static function noteRestRequest(mixed $response, array $handler, WP_REST_Request $request): mixed
    {
        self::$fromRest = $request->get_method() === 'GET' ? self::$fromRest : $request[self::FIELD];
        return $response;
    }

    /** Prints the hidden field for the classic editor's form, and for each row of the list of posts. */
    public static function printField(WP_Post $post): void
    {
        $field = '<input type="hidden" class="%1$s" %2$s value="%3$d">';
        // A named field in each row would go into the address of every search of the list.
        $name = doing_action('add_inline_data') ? '' : 'name="' . self::FIELD . '"';
        printf($field, self::FIELD, $name, count(Corrections::of($post->ID)));
    }

    /** Quick Edit sends only the fields of its own form, which core copies from the row. */
    public static function addToQuickEdit(): void
    {
        $script = <<<'JS'
            jQuery(document).on('click', '.editinline', function () {
                const field = jQuery(this).closest('tr').find('.yha_seen_terms').clone().attr('name', 'yha_seen_terms');
                setTimeout(() => jQuery('#the-list .quick-edit-row .submit').append(field));
            });
            JS;
        wp_add_inline_script('inline-edit-post', $script);
    }

    /** @param mixed $terms As given, which may be names. The stored ids are read instead. */
    public static function onTermsSet(int $postId, mixed $terms, array $ids, string $taxonomy, mixed $append): void
    {
        if ($append || OwnSave::active() || Corrections::of($postId) === []) {
            return;
        }
        $seen = self::$fromRest ?? $_POST[self::FIELD] ?? null;
        $stored = wp_get_object_terms($postId, $taxonomy, ['fields' => 'ids']);
        $right = Corrections::applyTo($stored, $postId, $taxonomy, is_numeric($seen) ? (int) $seen : null);
        if ($right !== Selection::sorted($stored)) {
            OwnSave::run(static fn () => wp_set_object_terms($postId, $right, $taxonomy));
        }
    }
}
