package oneply.inference.files;

import ai.onnxruntime.platform.Fp16Conversions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** The number formats in which weights may be stored. The names are those of safetensors. */
public enum DataType {
    F32(4),
    F16(2),
    BF16(2),
    /** Only in the int8 weights that we keep, as is {@link #I32}. */
    I8(1),
    I32(4);

    private final int bytes;

    DataType(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }

    public boolean real() {
        return this != I8 && this != I32;
    }

    void decode(byte[] stored, FloatBuffer into) {
        ByteBuffer values = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        while (values.hasRemaining()) {
            into.put(
                    switch (this) {
                        case F32 -> values.getFloat();
                        case F16 -> Fp16Conversions.fp16ToFloat(values.getShort());
                        case BF16 -> Fp16Conversions.bf16ToFloat(values.getShort());
                        case I8 -> values.get();
                        case I32 -> (float) values.getInt();
                    });
        }
    }
}
