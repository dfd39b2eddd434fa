/** How the stack differs from nginx, MariaDB and a single site. The matrix sets it, in YHA_TEST_SET_UP. */
export interface SetUp {
  /** The folders that hold these servers. */
  mysql?: string;
  caddy?: string;
  redis?: string;
  images?: 'GD' | 'Imagick';
  network?: boolean;
}

export const SET_UP: SetUp = JSON.parse(process.env.YHA_TEST_SET_UP ?? '{}');
