-- Functions that libm would round differently from one machine to the next, from exact steps alone.
local maths = {}

local LN2 = 0.6931471805599453
-- ln 2 in two parts, the first so short that a whole multiple of it is exact.
local LN2_HIGH, LN2_LOW = 0.6931471803691238, 1.9082149292705877e-10

---@param x number
---@return number
function maths.exp(x)
    if x ~= x or x > 710 then
        return x * math.huge
    elseif x < -746 then
        return 0
    end
    local twos = math.floor(x / LN2 + 0.5)
    local rest = x - twos * LN2_HIGH - twos * LN2_LOW
    local sum = 1 + rest / 13 * (1 + rest / 14)
    sum = 1 + rest / 9 * (1 + rest / 10 * (1 + rest / 11 * (1 + rest / 12 * sum)))
    sum = 1 + rest / 5 * (1 + rest / 6 * (1 + rest / 7 * (1 + rest / 8 * sum)))
    sum = 1 + rest * (1 + rest / 2 * (1 + rest / 3 * (1 + rest / 4 * sum)))
    return math.ldexp(sum, twos)
end

---@param x number
---@param base? number
---@return number
function maths.log(x, base)
    if base then
        local power = maths.log(x) / maths.log(base)
        local whole = math.floor(power + 0.5)
        return math.abs(whole) <= 1100 and maths.pow(base, whole) == x and whole or power
    elseif x == 0 then
        return -math.huge
    elseif x ~= x or x < 0 or x == math.huge then
        return math.sqrt(x)
    end
    local fraction, twos = math.frexp(x)
    if fraction < 0.7071067811865476 then
        fraction, twos = fraction * 2, twos - 1
    end
    local ratio = (fraction - 1) / (fraction + 1)
    local sum = 0
    for odd = 23, 1, -2 do
        sum = sum * ratio * ratio + 1 / odd
    end
    return twos * LN2_HIGH + (2 * ratio * sum + twos * LN2_LOW)
end

---@param x number
---@param power number
---@return number
function maths.pow(x, power)
    if power % 1 ~= 0 then
        return maths.exp(power * maths.log(x))
    elseif power < 0 then
        return 1 / maths.pow(x, -power)
    end
    local product = 1
    while power > 0 do
        if power % 2 == 1 then
            product = product * x
        end
        x, power = x * x, math.floor(power / 2)
    end
    return product
end

return maths
