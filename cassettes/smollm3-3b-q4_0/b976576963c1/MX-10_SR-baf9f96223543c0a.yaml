interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ada
      Crane''s novels are all her own work, and Rex Holt''s are all his. Every one
      of them was written in the same cottage, yet just one person has ever lived
      or worked there. What explains this?\nChoices: 0 = Ada writes there by day,
      and Rex comes in to write at night.; 1 = They are married and share the cottage.;
      2 = They are two pen names of one writer.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The puzzle states that Ada Crane''s novels are
        all her own work, and Rex Holt''s are all his. This implies that Ada and Rex
        are two distinct authors. The fact that they both wrote their novels in the
        same cottage suggests that they are two different people who have used the
        same writing space, but the puzzle does not provide any information about
        their relationship. Therefore, the most plausible explanation is that they
        are two pen names of one writer, who has used different names for their novels."}}],"created":1798276889,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":538,"total_tokens":645,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-wFW6lMUe4OHHzvyrmhmWLr4escJrQBMc","timings":{"cache_n":433,"prompt_n":105,"prompt_ms":4662.613,"prompt_per_token_ms":44.405838095238096,"prompt_per_second":22.519561456204922,"predicted_n":107,"predicted_ms":37295.751,"predicted_per_token_ms":351.8467075471698,"predicted_per_second":2.8421468172071402}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: baf9f96223543c0a6d18d86374ac00b745b7aea5812bc19b61c3b13143256a8d
  repeat: 0
version: 1
