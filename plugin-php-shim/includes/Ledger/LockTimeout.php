<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

final class LockTimeout extends \RuntimeException
{
    public function __construct()
    {
        parent::__construct(__('This story is being updated right now. Try again in a moment.', 'yha-bridge'));
    }
}
