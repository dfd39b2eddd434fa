# Built from the repository's root: docker build -f bridge/Dockerfile .

# Only the major version is named, so that a build with --pull gets Node's latest security fixes.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && node bridge/dist/cli/main.js plugin-zip yha-bridge.zip
RUN npm prune --omit=dev --ignore-scripts

# WP-CLI with the plugin's zip, for the "install" service of docker-compose.yml.
FROM wordpress:cli AS installer
COPY --from=build /app/yha-bridge.zip /yha-bridge.zip

FROM node:24-bookworm-slim AS bridge
WORKDIR /app
COPY --from=build /app/package.json /app/.env.example ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bridge/dist bridge/dist
COPY --from=build /app/plugin-php-shim plugin-php-shim
RUN chmod +x bridge/dist/cli/main.js \
    && ln -s /app/bridge/dist/cli/main.js /usr/local/bin/yha-bridge \
    && install -d -o node -g node -m 700 /data

USER node
WORKDIR /data
ENV NODE_ENV=production YHA_BRIDGE_HOST=0.0.0.0 YHA_BRIDGE_PORT=8787 YHA_DATA_DIR=/data
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.YHA_BRIDGE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["yha-bridge"]
CMD ["serve"]
