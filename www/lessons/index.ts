import { activations } from "./activations";
import { biasedData } from "./biasedData";
import { digits } from "./digits";
import { falseAlarms } from "./falseAlarms";
import { iris } from "./iris";
import { oneImage } from "./oneImage";
import { oneNeuron } from "./oneNeuron";
import { overfitting } from "./overfitting";
import { prepare } from "./prepare";
import { rate } from "./rate";
import { rings } from "./rings";
import { searchOrLearn } from "./searchOrLearn";
import { sixteen } from "./sixteen";
import { sketch } from "./sketch";
import { symbols } from "./symbols";
import { twoBits } from "./twoBits";
import { xor } from "./xor";
import { zones } from "./zones";

export const THEMES = {
  neurons: [oneNeuron, xor, twoBits],
  images: [oneImage, sixteen, digits],
  training: [rings, zones, rate, overfitting, activations, sketch],
  tables: [prepare, falseAlarms, biasedData],
  neighbours: [searchOrLearn, iris, symbols],
};

export const LESSONS = Object.values(THEMES).flat();
