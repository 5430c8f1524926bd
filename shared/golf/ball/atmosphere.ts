/** Pascals, kelvin, kelvin a metre, and the exponent of the International Standard Atmosphere. */
const SEA_LEVEL = { pressure: 101_325, temperature: 288.15, lapse: 0.0065, exponent: 5.2559 };
/** J/(kg·K), for dry air. */
const GAS_CONSTANT = 287.05;
const ZERO_CELSIUS = 273.15;

/** kg/m³, at an altitude in metres and a temperature in °C. */
export function airDensityAt(altitude: number, temperature: number): number {
  const { pressure, lapse, exponent } = SEA_LEVEL;
  const thinned = pressure * (1 - (lapse * altitude) / SEA_LEVEL.temperature) ** exponent;
  return thinned / (GAS_CONSTANT * (temperature + ZERO_CELSIUS));
}
