declare module "virtual:court-art" {
  /** The address of each court card's portrait, by the card's name. */
  const courts: Readonly<Record<string, string>>;
  export default courts;
}
