FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json tsconfig.build.json openapi.yaml ./
COPY data data
COPY scripts scripts
COPY src src
RUN npm run build

FROM node:26-slim
WORKDIR /app
ENV NODE_ENV=production WORDGRID_HOST=0.0.0.0 WORDGRID_STORE=file:/data
COPY package.json package-lock.json openapi.yaml LICENSE ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY data/en/LICENSE data/en/
COPY data/nl/LICENSE data/nl/
COPY --from=build /app/dist dist
RUN install -d -o 1000 -g 0 -m 770 /data
VOLUME /data
# The image's "node" user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=3s CMD ["node", "-e", "fetch('http://127.0.0.1:' + (Number(process.env.WORDGRID_PORT) || process.env.PORT || 3000) + '/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Node itself is the first process, so SIGTERM reaches it.
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
