import { __ } from '@wordpress/i18n';

export const heading = <h1>{__('News desk', 'yha-bridge')}</h1>;
