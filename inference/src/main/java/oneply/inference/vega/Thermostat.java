package oneply.inference.vega;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import oneply.inference.files.Config;
import oneply.inference.files.Safetensors;
import oneply.inference.files.Tensor;

/** Moves the particle until it rests. A small recurrent network sets each step's length and friction, and adds a force. */
final class Thermostat {
    private final Weights settings;
    private final double[] inMatrix;
    private final double[] inBias;
    private final double[] outMatrix;
    private final double[] outBias;
    private final double[] forgetRates;
    private final double stiffness;
    private final double forceScale;

    Thermostat(Weights weights) {
        settings = weights;
        inMatrix = Vectors.widen(weights.inMatrix.floats());
        inBias = Vectors.widen(weights.inBias.floats());
        outMatrix = Vectors.widen(weights.outMatrix.floats());
        outBias = Vectors.widen(weights.outBias.floats());
        forgetRates = Arrays.stream(Vectors.widen(weights.logForgetRates.floats()))
                .map(Math::exp)
                .toArray();
        stiffness = Math.exp(weights.logStiffness.floats()[0]);
        forceScale = weights.forceScale.floats()[0];
    }

    Rest settle(Landscape landscape, float[] startPosition, float[] startMomentum) {
        double[] position = Vectors.widen(startPosition);
        double[] momentum = Vectors.widen(startMomentum);
        double[] memory = new double[forgetRates.length];
        double[] gradient = landscape.gradient(position, stiffness);
        int steps = 0;
        do {
            step(position, momentum, memory, gradient);
            gradient = landscape.gradient(position, stiffness);
            steps++;
        } while (steps < settings.mostSteps && !resting(momentum, gradient));
        return new Rest(
                landscape.logits(position), kinetic(momentum), landscape.nearest(position), steps, settings.mostSteps);
    }

    private void step(double[] position, double[] momentum, double[] memory, double[] gradient) {
        double slope = Math.sqrt(Vectors.squaredLength(gradient));
        double[] seen = Stream.of(position, momentum, gradient, new double[] {slope})
                .flatMapToDouble(Arrays::stream)
                .toArray();
        double[] control = Vectors.affine(inMatrix, inBias, seen);
        double time = settings.longestStep * Vectors.sigmoid(control[memory.length]);
        double kept = Math.exp(-Vectors.softplus(control[memory.length + 1]) * time);
        Arrays.setAll(memory, i -> Math.exp(-forgetRates[i] * time) * memory[i] + time * control[i]);
        double[] push = Vectors.affine(outMatrix, outBias, memory);
        for (int axis = 0; axis < position.length; axis++) {
            double force = forceScale * Math.tanh(push[axis]) - gradient[axis] / (1 + slope / settings.strongestForce);
            momentum[axis] = momentum[axis] * kept + time * force;
            position[axis] += time * momentum[axis];
        }
    }

    private boolean resting(double[] momentum, double[] gradient) {
        return kinetic(momentum) < settings.calm && Math.sqrt(Vectors.squaredLength(gradient)) < 10 * settings.calm;
    }

    private static double kinetic(double[] momentum) {
        return Vectors.squaredLength(momentum) / 2;
    }

    /** Where the particle ended, and how calmly. */
    record Rest(List<Double> logits, double kinetic, double nearest, int steps, int mostSteps) {}

    /** The thermostat's settings, and its tensors while they are still unread. */
    record Weights(
            int mostSteps,
            double longestStep,
            double calm,
            double strongestForce,
            Tensor inMatrix,
            Tensor inBias,
            Tensor outMatrix,
            Tensor outBias,
            Tensor logForgetRates,
            Tensor logStiffness,
            Tensor forceScale) {

        static Weights take(Config config, Safetensors file) {
            long latent = config.get("latent_dim").size();
            long memory = config.get("ssm_state").size(32);
            return new Weights(
                    (int) config.get("n_steps").whole(1, 10_000),
                    config.get("dt_max").positive(),
                    config.get("settle_eps").number(),
                    config.get("force_max").positive(20),
                    file.take("ssm_in.weight", memory + 2, 3 * latent + 1),
                    file.take("ssm_in.bias", memory + 2),
                    file.take("ssm_out.weight", latent, memory),
                    file.take("ssm_out.bias", latent),
                    file.take("A_log", memory),
                    file.take("log_kappa"),
                    file.take("force_scale"));
        }
    }
}
