interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: High
      above the fields, out in the open air, Teo is travelling at thirty kilometres
      an hour. The ribbon that he holds out hangs straight down, quite still. Why?\nChoices:
      0 = His balloon moves along with the wind.; 1 = The windows of his aeroplane
      are shut.; 2 = He is flying a hang glider straight into the wind.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = His balloon moves along with the wind.\n\nExplanation: The question
        describes Teo traveling at thirty kilometers an hour, holding a ribbon that
        hangs straight down and is still. This scenario perfectly aligns with a balloon
        moving along with the wind. The balloon''s movement is dictated by the wind,
        keeping the ribbon still and straight down. The other options do not fit the
        description as well. For example, an aeroplane''s windows being shut would
        not keep the ribbon still, and a hang glider flying straight into the wind
        would not keep the ribbon still either."}}],"created":1798275943,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":119,"prompt_tokens":179,"total_tokens":298,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Adba6uk6wa6XlsfftnDKdpMboJVMPs9W","timings":{"cache_n":84,"prompt_n":95,"prompt_ms":8570.646,"prompt_per_token_ms":90.21732631578948,"prompt_per_second":11.084345334062332,"predicted_n":119,"predicted_ms":35874.804,"predicted_per_token_ms":304.0237627118644,"predicted_per_second":3.289216576625757}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d0c32ebd67dc3435202e482c79ae655b780d1826cc70b6196ee78761f5ca8a9b
  repeat: 0
version: 1
