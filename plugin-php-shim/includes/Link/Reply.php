<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use const YhaBridge\VERSION;

/** The envelope of an answer to the bridge. */
final class Reply
{
    private const SENDER = ['yhaBridge' => Signature::PROTOCOL, 'pluginVersion' => VERSION];

    public static function success(string $nonce, int $mark, bool $rewound, mixed $result): \WP_REST_Response
    {
        return new \WP_REST_Response(self::SENDER + [
            'home' => Config::home(),
            'timeZone' => wp_timezone_string(),
            'proof' => Signature::proof($nonce),
            'mark' => $mark,
            'rewound' => $rewound,
            'result' => $result,
        ]);
    }

    public static function refusal(string $code, int $status, string $message): \WP_Error
    {
        return new \WP_Error($code, $message, ['status' => $status]);
    }

    public static function failure(\WP_Error $error): \WP_REST_Response
    {
        $code = $error->get_error_code();
        $failure = [
            'code' => str_starts_with((string) $code, 'rest_') ? 'bad_request' : $code,
            'message' => $error->get_error_message(),
        ];
        return new \WP_REST_Response(self::SENDER + ['error' => $failure], $error->get_error_data()['status'] ?? 400);
    }
}
