interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Helmi
      leaves her shop at noon by the town clock, walks over a bridge for twenty minutes,
      and reaches a cafe at twenty past eleven that same morning by the clock there.
      Both clocks are right. How?\nChoices: 0 = The clock at the cafe is running an
      hour slow.; 1 = The bridge crosses into another time zone.; 2 = She took a short
      cut and saved an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the cafe clock is running fast. Choice 1 fails, because there
        is no mention of a time zone difference. Choice 2 fails, because the shop
        clock and cafe clock are both correct. The only way this can happen is if
        the town clock is fast, and the cafe clock is slow, but the problem states
        both clocks are right. The answer is 3."}}],"created":1798274103,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":1388,"total_tokens":1470,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-OFmMY8Itkgh2lM8xQTaKoRWAHRBIdhDB","timings":{"cache_n":0,"prompt_n":1388,"prompt_ms":102754.022,"prompt_per_token_ms":74.03027521613832,"prompt_per_second":13.507987064486876,"predicted_n":82,"predicted_ms":36769.351,"predicted_per_token_ms":453.94260493827164,"predicted_per_second":2.202921667015553}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3efa7adf2284f1b5d4e40e1eedd387db7335a9a73ead2c4364531e82e8491d66
  repeat: 0
version: 1
