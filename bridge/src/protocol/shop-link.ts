export interface ShopRoutes {
  /** `json` is the payload as the shop wrote it. `crash` is what a listener threw. */
  'shop/event': { payload: { topic: string; json: string }; result: { crash: string | null } };
}
