// The names of the columns and labels of the shipped tables.
import { translated } from "../language";

/** English, then French. */
const WORDS: Record<string, [string, string]> = {
  sepal_length: ["sepal length", "longueur du sépale"],
  sepal_width: ["sepal width", "largeur du sépale"],
  petal_length: ["petal length", "longueur du pétale"],
  petal_width: ["petal width", "largeur du pétale"],
  species: ["species", "espèce"],
  island: ["island", "île"],
  bill_length_mm: ["bill length", "longueur du bec"],
  bill_depth_mm: ["bill depth", "hauteur du bec"],
  flipper_length_mm: ["flipper length", "longueur d’aileron"],
  body_mass_g: ["body mass", "masse"],
  sex: ["sex", "sexe"],
  female: ["female", "femelle"],
  male: ["male", "mâle"],
  year: ["year", "année"],
  alcohol: ["alcohol", "alcool"],
  malic_acid: ["malic acid", "acide malique"],
  ash: ["ash", "cendres"],
  alcalinity_of_ash: ["ash alkalinity", "alcalinité des cendres"],
  magnesium: ["magnesium", "magnésium"],
  total_phenols: ["total phenols", "phénols totaux"],
  flavanoids: ["flavonoids", "flavonoïdes"],
  nonflavanoid_phenols: ["other phenols", "autres phénols"],
  proanthocyanins: ["proanthocyanins", "proanthocyanidines"],
  color_intensity: ["colour intensity", "intensité de couleur"],
  hue: ["hue", "teinte"],
  od280_od315: ["OD280/OD315", "DO280/DO315"],
  cultivar: ["cultivar", "cépage"],
  diagnosis: ["diagnosis", "diagnostic"],
  benign: ["benign", "bénigne"],
  malignant: ["malignant", "maligne"],
  surface: ["area (m²)", "surface (m²)"],
  rooms: ["rooms", "pièces"],
  district: ["district", "quartier"],
  city_centre: ["centre", "centre"],
  countryside: ["country", "campagne"],
  suburb: ["suburb", "banlieue"],
  energy_grade: ["energy grade", "DPE"],
  price: ["price (€)", "prix (€)"],
  age_group: ["age group", "groupe d’âge"],
  adult: ["adult", "adulte"],
  child: ["child", "enfant"],
  marker_a: ["marker A", "marqueur A"],
  marker_b: ["marker B", "marqueur B"],
  healthy: ["healthy", "sain"],
  ill: ["ill", "malade"],
};

/** The breast-cancer table has three columns for each of these measures of cell nuclei. */
const NUCLEI = {
  radius: "rayon",
  texture: "texture",
  perimeter: "périmètre",
  area: "aire",
  smoothness: "régularité",
  compactness: "compacité",
  concavity: "concavité",
  concave_points: "points concaves",
  symmetry: "symétrie",
  fractal_dimension: "dim. fractale",
};
for (const [key, french] of Object.entries(NUCLEI)) {
  const english = key.replace("_", " ");
  WORDS[`mean_${key}`] = [`mean ${english}`, `${french} (moy.)`];
  WORDS[`${key}_error`] = [`${english} error`, `${french} (err. type)`];
  WORDS[`worst_${key}`] = [`worst ${english}`, `${french} (pire)`];
}

const side = (at: 0 | 1) =>
  Object.fromEntries(Object.entries(WORDS).map(([key, texts]) => [key, texts[at]]));

export const tableWords = translated({ en: side(0), fr: side(1) });
