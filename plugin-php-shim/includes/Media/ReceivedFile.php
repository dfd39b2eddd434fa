<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** The file of an upload, once it is known to be the one that the bridge signed. */
final class ReceivedFile
{
    /** @param array<string, mixed> $file An entry of $_FILES. */
    private function __construct(private readonly array $file)
    {
    }

    /** @throws Refusal */
    public static function verified(mixed $file, string $sha256): self
    {
        $error = $file['error'] ?? UPLOAD_ERR_NO_FILE;
        if ($error === UPLOAD_ERR_INI_SIZE) {
            $size = size_format((int) ($_SERVER['CONTENT_LENGTH'] ?? 0), 1);
            $message = "The file is $size, over PHP's upload_max_filesize of " . ini_get('upload_max_filesize') . '.';
            throw new Refusal('media_over_site_limit', "$message Raise that, then replay it.", true);
        }
        if ($error !== UPLOAD_ERR_OK) {
            $message = 'PHP did not receive the file (upload error ' . wp_json_encode($error) . '). '
                . 'Check file_uploads and the free space in upload_tmp_dir.';
            throw new Refusal('upload_failed', $message, false);
        }
        if (!hash_equals($sha256, (string) hash_file('sha256', $file['tmp_name']))) {
            throw new Refusal('upload_altered', 'The file that arrived is not the one that was signed.', false);
        }
        return new self($file);
    }

    /**
     * @param string|null $date Picks the folder, as a post's date does.
     * @return array{file: string, url: string, type: string}
     * @throws Refusal
     */
    public function moveToUploads(string $name, ?string $date): array
    {
        $file = ['name' => $name] + $this->file;
        if (!wp_check_filetype($name)['type']) {
            $extension = pathinfo($name, PATHINFO_EXTENSION);
            throw new Refusal('type_not_allowed', "This site does not allow uploads of .$extension files.", true);
        }
        $moved = wp_handle_upload($file, ['test_form' => false], $date);
        if (isset($moved['error'])) {
            $cause = wp_strip_all_tags($moved['error']);
            throw new Refusal('upload_refused', "WordPress did not store the file: $cause", false);
        }
        return $moved;
    }
}
