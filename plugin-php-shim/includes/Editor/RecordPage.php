<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use YhaBridge\Admin\Assets;
use YhaBridge\Hooks\Hook;
use YhaBridge\Keeping\KeptPost;
use YhaBridge\Ledger\Ledger;

/** The page on which staff read and copy a cancelled post, since core opens nothing that is in the trash. */
final class RecordPage
{
    private const SLUG = 'yha-bridge-record';

    public static function url(string $no): string
    {
        return admin_url('admin.php?page=' . self::SLUG . '&story=' . rawurlencode($no));
    }

    /** It is in no menu. Who may open it depends on the story, so `prepare` checks that. */
    public static function register(): void
    {
        $hook = add_submenu_page('', '', '', 'read', self::SLUG, static fn () => print('<div id="yha-record"></div>'));
        if ($hook) {
            Hook::action("load-$hook", self::prepare(...));
        }
    }

    public static function openInsteadOfEditor(): void
    {
        $postId = ($_GET['action'] ?? '') === 'edit' ? absint($_GET['post'] ?? 0) : 0;
        $row = $postId !== 0 && get_post_status($postId) === 'trash' ? Ledger::findByPost($postId) : null;
        if ($row?->cancelled && Permissions::edit($row)) {
            wp_safe_redirect(self::url($row->no));
            exit;
        }
    }

    /** Adds the link to a cancelled post's row in the Posts list, and takes out those that would be refused. */
    public static function addRowAction(mixed $actions, mixed $post): mixed
    {
        $isWithdrawn = $post instanceof \WP_Post && in_array($post->post_status, ['trash', 'draft'], true);
        $row = $isWithdrawn && is_array($actions) ? Ledger::findByPost($post->ID) : null;
        if (!$row?->cancelled || !Permissions::edit($row)) {
            return $actions;
        }
        $mayDelete = Permissions::overrule($row) || KeptPost::until($row, $post) === null;
        $link = sprintf('<a href="%s">%s</a>', esc_url(self::url($row->no)), esc_html__('Read and copy', 'yha-bridge'));
        return ['yha_record' => $link] + array_diff_key($actions, $mayDelete ? [] : ['delete' => true]);
    }

    private static function prepare(): void
    {
        $row = is_string($_GET['story'] ?? null) ? Ledger::find(wp_unslash($_GET['story'])) : null;
        if ($row === null || !Permissions::readRecord($row)) {
            $message = __('Only those who may edit a story can see its record.', 'yha-bridge');
            wp_die(esc_html($message), '', ['response' => 403]);
        }
        // Core finds no title for a page that is in no menu.
        $GLOBALS['title'] = __('Story record', 'yha-bridge');
        CancellationNews::markRead($row);
        Hook::action('admin_enqueue_scripts', static fn () => Assets::enqueue('record'));
    }
}
