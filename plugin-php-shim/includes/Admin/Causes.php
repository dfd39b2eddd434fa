<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

/** Words each failure's code in the reader's language, for the screens, the notices, Site Health and the mail. */
final class Causes
{
    /** @return array<string, array{cause: string, fix: string}> By code. Only an administrator is told the fix. */
    public static function all(bool $forAdministrator): array
    {
        $causes = [];
        foreach (self::wordings() as $codes => [$cause, $fix]) {
            $fix = $forAdministrator ? $fix : __("If this lasts, tell the site's administrator.", 'yha-bridge');
            $causes += array_fill_keys(explode(' ', $codes), compact('cause', 'fix'));
        }
        return $causes;
    }

    /** Null when the code is none of these, such as that of an alert with no failure behind it. */
    public static function explain(string $code): ?string
    {
        $wording = self::all(forAdministrator: true)[$code] ?? null;
        return $wording === null ? null : implode(' ', $wording);
    }

    /** @return array<string, array{string, string}> By the codes that share a cause and a fix. */
    private static function wordings(): array
    {
        $profile = __('Choose the right field on the Set-up screen, then read the story again.', 'yha-bridge');
        $sender = __('Ask the agency for a corrected copy.', 'yha-bridge');
        $network = __('If this lasts, check the network and tell the agency.', 'yha-bridge');
        $paths = __('Check the API’s address on the Sources screen, and the profile’s paths.', 'yha-bridge');
        $byHand = __('Add a suitable copy by hand.', 'yha-bridge');
        $siteAddress = __('Check WP_URL, and restart the bridge.', 'yha-bridge');
        $bridgeAddress = __("Check the bridge's address on the Set-up screen.", 'yha-bridge');
        return [
            'no_title item_without_headline' => [
                __('The story came without a headline.', 'yha-bridge'),
                $profile,
            ],
            'no_no no_id item_without_identity' => [
                __('It came without a number that can be read.', 'yha-bridge'),
                $profile,
            ],
            'no_version' => [
                __('Its version number cannot be read.', 'yha-bridge'),
                $profile,
            ],
            'no_lead no_body' => [
                __("The story's lead or text is in a form that cannot be read.", 'yha-bridge'),
                $profile,
            ],
            'no_url no_kind' => [
                __("The file's address or kind cannot be read.", 'yha-bridge'),
                $profile,
            ],
            'bad_json document_malformed item_malformed' => [
                __('What the sender sent is broken.', 'yha-bridge'),
                $sender,
            ],
            'cut_off' => [
                __('What the sender sent ends halfway.', 'yha-bridge'),
                $sender,
            ],
            'no_type no_topic' => [
                __('The delivery does not say what it is about.', 'yha-bridge'),
                $sender,
            ],
            'unclear_trial trial_item' => [
                __('It may be a trial, and not a real story.', 'yha-bridge'),
                $sender,
            ],
            'html_too_deep body_too_complex document_too_large api_reply_too_large' => [
                __('It is too long or too complex to be read.', 'yha-bridge'),
                $sender,
            ],
            'document_encoding' => [
                __("The file's letters are not in the encoding that it declares.", 'yha-bridge'),
                $sender,
            ],
            'document_unknown' => [
                __('The file is not in a news format that the bridge reads.', 'yha-bridge'),
                $sender,
            ],
            'unknown_format' => [
                __('The agency uses a newer format.', 'yha-bridge'),
                __('Upgrade the bridge and try again.', 'yha-bridge'),
            ],
            'source_folder' => [
                __("The bridge cannot read the source's folder.", 'yha-bridge'),
                __('Check that it exists and may be read.', 'yha-bridge'),
            ],
            'source_login' => [
                __('The source refuses the login.', 'yha-bridge'),
                __('Check the user name, the password and the subscription.', 'yha-bridge'),
            ],
            'source_forbidden' => [
                __('The source does not let this server in.', 'yha-bridge'),
                __(
                    "It may want a login, cover less than this, or block this server's address. Ask the sender.",
                    'yha-bridge',
                ),
            ],
            'source_private_address' => [
                __('The address is on a private network.', 'yha-bridge'),
                __('Use a public address, or have that network added to YHA_SOURCE_NETWORKS.', 'yha-bridge'),
            ],
            'source_web_page' => [
                __('The address gives a web page, not a feed.', 'yha-bridge'),
                __("Use the address of the site's feed. If this is it, check the login.", 'yha-bridge'),
            ],
            'source_redirect' => [
                __('The address redirects to another site.', 'yha-bridge'),
                __("If that site is the sender's, use its address.", 'yha-bridge'),
            ],
            'source_declared' => [
                __("This source is set in the bridge's own files.", 'yha-bridge'),
                __('Pause it here, or have it removed there.', 'yha-bridge'),
            ],
            'source_signature' => [
                __('A request came with a wrong signature.', 'yha-bridge'),
                __('Give the sender and the bridge the same secret.', 'yha-bridge'),
            ],
            'secret_missing' => [
                __("The restored backup lacked this source's password, secret or address, so it waits.", 'yha-bridge'),
                __('Press Edit on the Sources screen, and enter it again.', 'yha-bridge'),
            ],
            'source_unreachable source_refused' => [
                __('The source is not answering as it should.', 'yha-bridge'),
                $network,
            ],
            'source_unreadable' => [
                __('The source answered with something other than news.', 'yha-bridge'),
                __('Check its address, its login and how often it is asked.', 'yha-bridge'),
            ],
            'unknown_source' => [
                __('Its source has been removed.', 'yha-bridge'),
                __('Add the source again, and try again.', 'yha-bridge'),
            ],
            'api_not_configured' => [
                __('Its text has to be fetched from the agency, and the bridge has no API key.', 'yha-bridge'),
                __('Enter YHA’s API address and key on the Sources screen.', 'yha-bridge'),
            ],
            'api_unauthorized api_forbidden' => [
                __("The agency's API refuses the key.", 'yha-bridge'),
                __('Check the API key on the Sources screen, and the subscription.', 'yha-bridge'),
            ],
            'api_rate_limited' => [
                __("The agency's API asked the bridge to slow down.", 'yha-bridge'),
                __('The bridge goes on by itself.', 'yha-bridge'),
            ],
            'api_unavailable api_unreachable api_error' => [
                __("The agency's API is not answering as it should.", 'yha-bridge'),
                $network,
            ],
            'api_behind still_truncated' => [
                __("The agency's API does not have the whole of this version yet.", 'yha-bridge'),
                $network,
            ],
            'api_not_found api_redirect api_refused' => [
                __("The agency's API has nothing at the address that was asked.", 'yha-bridge'),
                $paths,
            ],
            'api_not_json feed_stuck feed_unreadable stream_not_sse wrong_item' => [
                __("The agency's API gave an unexpected answer.", 'yha-bridge'),
                $paths,
            ],
            'feed_cursor_expired' => [
                __('The feed no longer reaches back to where the bridge left off.', 'yha-bridge'),
                __('Ask the agency about what was missed.', 'yha-bridge'),
            ],
            'shop_unreachable shop_refused shop_sent_error' => [
                __('The shop is not answering as it should.', 'yha-bridge'),
                __("Check WC_URL and the shop's keys.", 'yha-bridge'),
            ],
            'site_unreachable' => [
                __('Nothing answers at the address that the bridge has for this site.', 'yha-bridge'),
                $siteAddress,
            ],
            'site_redirects' => [
                __('The address that the bridge has for this site redirects.', 'yha-bridge'),
                $siteAddress,
            ],
            'plugin_missing' => [
                __('The site that the bridge calls does not have this plugin switched on.', 'yha-bridge'),
                $siteAddress,
            ],
            'unreadable_reply' => [
                __("The site answers the bridge with a page, and not with the plugin's reply.", 'yha-bridge'),
                $siteAddress,
            ],
            'invalid_reply' => [
                __("The plugin's reply is not in the form that the bridge expects.", 'yha-bridge'),
                __('Install the plugin again, and check that no other plugin rewrites REST replies.', 'yha-bridge'),
            ],
            'bad_proof' => [
                __("A cache answers the bridge in the site's place.", 'yha-bridge'),
                __('Exclude /yha-haber/v1/ from the page cache or CDN.', 'yha-bridge'),
            ],
            'site_blocks' => [
                __('A firewall or security plugin stops the bridge.', 'yha-bridge'),
                __('Let /yha-haber/v1/ through.', 'yha-bridge'),
            ],
            'site_error write_failed save_failed not_saved unavailable listener_crashed' => [
                __('WordPress met an error.', 'yha-bridge'),
                __("The site's PHP log has the cause.", 'yha-bridge'),
            ],
            'unknown_post_type' => [
                __('The site does not have the post type that the settings name.', 'yha-bridge'),
                __('Choose another in the settings, and try again.', 'yha-bridge'),
            ],
            'post_gone post_taken second_post' => [
                __("The earlier importer's post cannot be taken over.", 'yha-bridge'),
                __('Check which post belongs to the story, and adopt it again.', 'yha-bridge'),
            ],
            'not_configured' => [
                __('The site and the bridge are not paired yet.', 'yha-bridge'),
                __("Enter the bridge's address and the link key on the Set-up screen.", 'yha-bridge'),
            ],
            'bad_signature' => [
                __('The bridge has a different link key.', 'yha-bridge'),
                __('Give the site and the bridge the same one.', 'yha-bridge'),
            ],
            'clock_skew' => [
                __('The clocks of WordPress and the bridge differ.', 'yha-bridge'),
                __('Set both by NTP.', 'yha-bridge'),
            ],
            'site_mismatch' => [
                __('The bridge is paired with another site.', 'yha-bridge'),
                __('If this site has moved, run "yha-bridge relink".', 'yha-bridge'),
            ],
            'protocol_mismatch unknown_route bad_request' => [
                __('The plugin and the bridge are of different versions.', 'yha-bridge'),
                __('Upgrade the older of the two.', 'yha-bridge'),
            ],
            'older_bridge' => [
                __('The bridge is older than the plugin, so stories wait.', 'yha-bridge'),
                __('Upgrade the bridge and restart it. Nothing is lost meanwhile.', 'yha-bridge'),
            ],
            'older_plugin' => [
                __('The plugin is older than the bridge, so stories wait.', 'yha-bridge'),
                __('Update it on the Plugins screen. Nothing is lost meanwhile.', 'yha-bridge'),
            ],
            'bridge_unreachable' => [
                __('The bridge does not answer.', 'yha-bridge'),
                __('Check that it is running.', 'yha-bridge'),
            ],
            'cannot_start' => [
                __('The bridge cannot start. The technical detail says why.', 'yha-bridge'),
                __('In the hosting panel, check WP_URL and YHA_LINK_KEY, choose Node 24 and restart it.', 'yha-bridge'),
            ],
            'not_the_bridge' => [
                __("Something answers at the bridge's address, but it is not the bridge.", 'yha-bridge'),
                $bridgeAddress,
            ],
            'wrong_path' => [
                __("The bridge's address has a path that does not belong there.", 'yha-bridge'),
                $bridgeAddress,
            ],
            'internal' => [
                __('The bridge met an error.', 'yha-bridge'),
                __('Its log has the cause.', 'yha-bridge'),
            ],
            'kills_the_bridge' => [
                __('The bridge stopped three times while working on this.', 'yha-bridge'),
                __('Give it more memory, and try again.', 'yha-bridge'),
            ],
            'no_room' => [
                __("The bridge's disk has no room for a backup.", 'yha-bridge'),
                __('Delete files that you do not need, or ask your host for more space.', 'yha-bridge'),
            ],
            'backup_failed' => [
                __('The backup could not be written.', 'yha-bridge'),
                __("Check your disk quota, and the permissions of the bridge's data folder.", 'yha-bridge'),
            ],
            'database_damaged' => [
                __("The bridge's database is damaged.", 'yha-bridge'),
                __('Restore a backup, as the Upkeep screen describes.', 'yha-bridge'),
            ],
            'restore_refused' => [
                __('restore.sqlite was not restored, and nothing was changed.', 'yha-bridge'),
                __('Upload a whole backup from this or an earlier version, and restart the bridge.', 'yha-bridge'),
            ],
            'download_gone' => [
                __('That copy is no longer there.', 'yha-bridge'),
                __('Prepare a new one on the Upkeep screen.', 'yha-bridge'),
            ],
            'media_host' => [
                __('The file is at a host that the bridge may not fetch from.', 'yha-bridge'),
                __("If that host is the agency's, allow it on the Sources screen.", 'yha-bridge'),
            ],
            'media_address media_redirects' => [
                __("The file's address leads nowhere.", 'yha-bridge'),
                $sender,
            ],
            'media_refused media_unreachable media_missing' => [
                __('The file could not be downloaded.', 'yha-bridge'),
                $network,
            ],
            'media_overwritten' => [
                __('The sender reused the file\'s name for another story before it could be read.', 'yha-bridge'),
                __('Ask the sender for the file again, or add it by hand.', 'yha-bridge'),
            ],
            'media_too_large media_too_many_pixels' => [
                __("The file is over the bridge's limit.", 'yha-bridge'),
                $byHand,
            ],
            'media_over_site_limit too_large' => [
                __("It is over the site's upload limit.", 'yha-bridge'),
                __('Raise the limit in PHP and in the web server, and try again.', 'yha-bridge'),
            ],
            'media_type type_not_allowed' => [
                __('The file is not of a type that is accepted.', 'yha-bridge'),
                $byHand,
            ],
            'upload_failed upload_refused upload_altered upload_overtaken' => [
                __('WordPress could not store the file.', 'yha-bridge'),
                __('Check the uploads folder and its free space.', 'yha-bridge'),
            ],
        ];
    }
}
