export default `
-- The last state passed on for each resource and topic. It holds nothing personal, and outlives the payloads.
CREATE TABLE shop_states (
  resource TEXT NOT NULL,
  topic TEXT NOT NULL,
  modified_at INTEGER,
  digest TEXT NOT NULL,
  PRIMARY KEY (resource, topic)
) STRICT, WITHOUT ROWID;

-- The deliveries that WordPress has yet to hear of, in order. A resource's one job works through its rows.
CREATE TABLE shop_backlog (
  resource TEXT NOT NULL,
  delivery_id INTEGER NOT NULL,
  PRIMARY KEY (resource, delivery_id)
) STRICT, WITHOUT ROWID;
`;
