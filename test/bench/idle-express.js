import express from 'express';

express()
  .disable('x-powered-by')
  .disable('etag')
  .post('/wp-json/yha-haber/v1/bildirim', (_request, response) => response.end())
  .listen(Number(process.argv[2]), '127.0.0.1');
